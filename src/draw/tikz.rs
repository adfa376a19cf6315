//! A picture as a `tikzpicture`, which needs no TikZ library.

use super::picture::Picture;
use super::shape::{Figure, Point, Shape, Style, TINTS, between, rounded};
use crate::runtime::text::one_line;
use itertools::Itertools;

/// TeX points for each pixel, so that `\footnotesize` fits the nodes.
const SCALE: f64 = 0.65;
const TINT_COLOURS: [&str; TINTS] =
    ["yellow!40", "violet!25", "teal!25", "orange!35", "green!25", "black!17"];

impl Picture {
    /// The title becomes a comment.
    pub fn to_tikz(&self, title: &str) -> String {
        let comment: String = title.lines().map(|line| format!("% {}\n", one_line(line))).collect();
        let shapes = self.with_key_below();
        let styles = shapes.iter().filter_map(definition).unique().join("");
        let shapes: String = shapes.iter().map(command).collect();
        let options =
            format!("x={SCALE}pt, y=-{SCALE}pt, font=\\footnotesize, inner sep=0pt,\n{styles}");
        format!("{comment}\\begin{{tikzpicture}}[{options}]\n{shapes}\\end{{tikzpicture}}\n")
    }
}

fn definition(Shape { figure, style, .. }: &Shape) -> Option<String> {
    let (kind, options) = match figure {
        Figure::Line(..) | Figure::Curve(..) => ("line", line_options(*style).into()),
        Figure::Node { .. } => ("node", node_options(*style)),
        Figure::Text(..) => return None,
    };
    Some(format!("  {} {kind}/.style={{{options}}},\n", style.word()))
}

fn line_options(style: Style) -> &'static str {
    match style {
        Style::Guide | Style::Point => "black!20",
        Style::Fixed => "black!75, semithick",
        Style::Pair => "green!50!black, line width=3pt",
        Style::Free | Style::Tint(_) => "black!50, semithick",
        Style::First => "red!70!black, line width=2.8pt",
        Style::Second => "blue!70!black, line width=2.8pt, dash pattern=on 6pt off 3pt",
        Style::Offered => "orange!80!yellow, line width=2pt",
        Style::Black => "black, line width=2.8pt",
        Style::White => "black!60, double, double distance=2pt",
        Style::Spare | Style::Losing | Style::Absent => "black!35, densely dotted",
        Style::Marked => "red!70!black, thick",
        Style::Last | Style::Complete | Style::MiniBoard => "orange!60, line width=9pt",
    }
}

fn node_options(style: Style) -> String {
    match style {
        Style::Guide | Style::Point => "fill=black!7".into(),
        Style::Fixed => "fill=black!75".into(),
        Style::Pair => "fill=green!50!black, text=white, font=\\tiny".into(),
        Style::Free => "draw, fill=white".into(),
        Style::First | Style::Marked => "fill=red!70!black, text=white".into(),
        Style::Second => "draw=blue!70!black, line width=2.4pt, fill=blue!12".into(),
        Style::Offered => "draw, very thick, fill=yellow!70".into(),
        Style::Black => "fill=black, text=white".into(),
        Style::White => "draw, line width=2.4pt, fill=white".into(),
        Style::Last | Style::Complete | Style::MiniBoard => "fill=orange!60".into(),
        Style::Spare | Style::Losing | Style::Absent => {
            "draw=black!40, densely dotted, fill=white, text=black!55".into()
        }
        Style::Tint(number) => format!("draw, fill={}", TINT_COLOURS[number]),
    }
}

fn command(Shape { figure, style, .. }: &Shape) -> String {
    let at = |[x, y]: Point| format!("({},{})", rounded(x), rounded(y));
    let style = style.word();
    match *figure {
        Figure::Line(from, to) => format!("\\draw[{style} line] {} -- {};\n", at(from), at(to)),
        Figure::Curve(from, via, to) => {
            let [first, second] = [from, to].map(|end| at(between(end, via, 2.0 / 3.0)));
            format!(
                "\\draw[{style} line] {} .. controls {first} and {second} .. {};\n",
                at(from),
                at(to)
            )
        }
        Figure::Node { centre, size, ref label } => {
            let [width, height] = size.map(|length| rounded(length * SCALE));
            let outline = match width > height {
                true => format!("rounded corners={}pt, minimum width={width}pt", height / 2.0),
                false => "circle".into(),
            };
            format!(
                "\\node[{style} node, minimum size={height}pt, {outline}] at {} {{{}}};\n",
                at(centre),
                escaped(label)
            )
        }
        Figure::Text(start, ref words) => {
            format!("\\node[anchor=west] at {} {{{}}};\n", at(start), escaped(words))
        }
    }
}

/// Text that TeX prints as it stands.
fn escaped(text: &str) -> String {
    let spelled = |c: char| match c {
        '#' | '%' | '&' | '_' | '{' | '}' => format!("\\{c}"),
        '\\' => "\\textbackslash{}".into(),
        '^' => "\\textasciicircum{}".into(),
        '~' => "${\\sim}$".into(),
        '<' => "\\textless{}".into(),
        '>' => "\\textgreater{}".into(),
        '|' => "\\textbar{}".into(),
        // These would need a bitmap font, join their neighbours, or be active under babel.
        '$' | '-' | '`' | '"' => format!("{{\\char{}}}\\kern0pt ", u32::from(c)),
        _ => c.into(),
    };
    text.chars().map(spelled).collect()
}
