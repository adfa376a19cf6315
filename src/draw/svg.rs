//! A picture as SVG. `maud` escapes all text.

use super::picture::{Picture, SAMPLE};
use super::shape::{Figure, Point, Shape, bounds, rounded};
use maud::{Markup, PreEscaped, html};

/// A page that holds pictures needs this once.
pub(crate) const STYLE: &str = include_str!("board.css");
const MARGIN: f64 = 8.0;

impl Picture {
    /// A whole file.
    pub fn to_svg(&self, title: &str) -> String {
        let shapes = self.with_key_below();
        element(&shapes, bounds(&shapes), title, true).into_string() + "\n"
    }

    /// For a page, where the key is text. Each shape of a vertex has its number as `data-vertex`.
    pub fn to_markup(&self, title: &str) -> Markup {
        let sample = |style| shape(&Figure::dot([0.0; 2], SAMPLE, "").styled(style));
        html! {
            div.view { (element(&self.shapes, self.frame, title, false)) }
            p.key {
                @for (style, label) in &self.key {
                    span {
                        @if let Some(style) = *style {
                            svg.drawing viewBox="-10 -10 20 20" aria-hidden="true" { (sample(style)) }
                        }
                        (label)
                    }
                }
            }
        }
    }
}

fn element(shapes: &[Shape], frame: [Point; 2], title: &str, stands_alone: bool) -> Markup {
    let [[left, top], [right, bottom]] = frame;
    let [x, y] = [left, top].map(|start| rounded(start - MARGIN));
    let [width, height] = [right - left, bottom - top].map(|it| rounded(it + 2.0 * MARGIN));
    let namespace = stands_alone.then_some("http://www.w3.org/2000/svg");
    let own_width = (!stands_alone).then(|| format!("--width:{width}px"));
    html! {
        svg.drawing xmlns=[namespace] viewBox={ (x) " " (y) " " (width) " " (height) } width=(width) height=(height) style=[own_width] role="group" aria-label=(title) {
            @if stands_alone { "\n" title { (title) } "\n" style { (PreEscaped(STYLE)) } }
            rect.paper x=(x) y=(y) width=(width) height=(height) {}
            @for each in shapes { "\n" (shape(each)) }
        }
    }
}

fn shape(Shape { figure, style, vertex }: &Shape) -> Markup {
    let point = |point: &[f64; 2]| format!("{} {}", rounded(point[0]), rounded(point[1]));
    html! {
        g class=(style.word()) data-vertex=[vertex.as_ref().map(|(vertex, _)| vertex.0)] {
            @if let Some((_, name)) = vertex { title { (name) } }
            @match figure {
                Figure::Line(from, to) => path d={ "M" (point(from)) "L" (point(to)) } {},
                Figure::Curve(from, via, to) => path d={ "M" (point(from)) "Q" (point(via)) " " (point(to)) } {},
                Figure::Node { centre: [x, y], size: [width, height], label } => {
                    rect x=(rounded(x - width / 2.0)) y=(rounded(y - height / 2.0)) width=(rounded(*width)) height=(height) rx=(height / 2.0) {}
                    @if !label.is_empty() { text x=(rounded(*x)) y=(rounded(*y)) dy="0.35em" text-anchor="middle" { (label) } }
                }
                Figure::Text([x, y], words) => text x=(rounded(*x)) y=(rounded(*y)) dy="0.35em" { (words) },
            }
        }
    }
}
