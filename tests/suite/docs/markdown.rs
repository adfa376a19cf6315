//! The parts of a Markdown page that are tested, read as GitHub reads them.

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};
use std::collections::BTreeSet;

fn events(page: &str) -> Parser<'_> {
    Parser::new_ext(page, Options::ENABLE_TABLES)
}

/// The text of each element that starts with a wanted tag.
fn texts(page: &str, wanted: impl Fn(&Tag) -> bool) -> Vec<String> {
    let mut texts = Vec::new();
    let mut open: Option<(TagEnd, String)> = None;
    for event in events(page) {
        match (event, &mut open) {
            (Event::Start(tag), None) if wanted(&tag) => open = Some((tag.to_end(), String::new())),
            (Event::Text(part) | Event::Code(part), Some((_, text))) => text.push_str(&part),
            (Event::End(tag), Some((end, text))) if tag == *end => {
                texts.push(std::mem::take(text));
                open = None;
            }
            _ => {}
        }
    }
    texts
}

pub fn console_blocks(page: &str) -> Vec<String> {
    texts(page, |tag| *tag == Tag::CodeBlock(CodeBlockKind::Fenced("console".into())))
}

/// Where the links and images lead.
pub fn links(page: &str) -> Vec<String> {
    let destination = |event| match event {
        Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
            Some(dest_url.into_string())
        }
        _ => None,
    };
    events(page).filter_map(destination).collect()
}

/// The anchors of the headings. A repeated one takes `-1`, `-2` and so on.
pub fn anchors(page: &str) -> BTreeSet<String> {
    let mut anchors = BTreeSet::new();
    for heading in texts(page, |tag| matches!(tag, Tag::Heading { .. })) {
        let slug = slug(&heading);
        let mut anchor = slug.clone();
        let mut repeats = 0;
        while !anchors.insert(anchor) {
            repeats += 1;
            anchor = format!("{slug}-{repeats}");
        }
    }
    anchors
}

fn slug(heading: &str) -> String {
    let dropped = |c: char| !c.is_alphanumeric() && !" -_".contains(c);
    heading.to_lowercase().replace(dropped, "").replace(' ', "-")
}

#[test]
fn headings_get_githubs_anchors() {
    let page = "# Sim's *three* rules\n## `--dot` & a_b\n## Show\n## Show\n```sh\n# comment\n```\n";
    let expected = ["sims-three-rules", "--dot--a_b", "show", "show-1"];
    assert_eq!(anchors(page), expected.map(String::from).into());
}

#[test]
fn links_are_found_everywhere_but_in_code() {
    let page = "![a](a.png) [b][ref] `[c](c.md)`\n\n| [d](#d) |\n|---|\n\n[ref]: b.md#top\n";
    assert_eq!(links(page), ["a.png", "b.md#top", "#d"]);
}

#[test]
fn only_console_blocks_are_run() {
    let page = "```sh\nno\n```\n\n- item\n\n  ```console\n  $ yes\n    y\n  ```\n";
    assert_eq!(console_blocks(page), ["$ yes\n  y\n"]);
}
