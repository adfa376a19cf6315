use crate::support::Scratch;

#[test]
fn every_command_has_an_example_and_a_completion() {
    let scratch = Scratch::new();
    let help = scratch.run(&["--help"]).stdout;
    let listed = help.split_once("Commands:\n").unwrap().1.split_once("\n\n").unwrap().0;
    let completions = scratch.run(&["completions", "bash"]).stdout;
    for name in listed.lines().filter_map(|line| line.split_whitespace().next()) {
        assert!(completions.contains(name));
        if name != "help" {
            let help = scratch.run(&[name, "--help"]).stdout;
            let examples = help.split_once("Example").map_or("", |(_, examples)| examples);
            assert!(examples.contains(&format!("avoidcert {name}")), "{help}");
        }
    }
}
