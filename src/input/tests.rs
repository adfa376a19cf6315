use super::short_names::{self, Plus};
use crate::formats::{Instance, ReadOptions, read};

fn instances(text: &str) -> Vec<Instance> {
    let reading = read("f", text.as_bytes(), ReadOptions::default()).unwrap();
    reading.instances.into_iter().map(|parsed| parsed.instance).collect()
}

/// The strings come from nauty 2.8's `genspecialg`, `geng` and `copyg`.
#[test]
fn graph6_sparse6_and_short_names_agree_with_nauty() {
    let cycle = ":~?@E_GEA_wQD`g]GaWiJbGuMbxAPchMSdXYVeHeYexq\\fh}_gYIbhIUehyahiimkjYynkJEqkzQtlj]wmZiznJu}n{B@okM?PN";
    let path = ":~?@?_OWSMHDbPxCeTJeRXs}`PhSydUlVkUZTmx\\nV{EFDbqX[u^PhtY|ev\\nw[]VNhtz\\~Fftz}^^v";
    for (name, codes) in [
        ("P1", &["@", ":@"][..]),
        ("I3", &["B?", ":B"]),
        ("P4", &["Ch", ":Cdv"]),
        ("K4", &["C~", ":CcKI"]),
        ("K1vC3", &["C~"]),
        ("C5", &["Dhc", ":DaY_~"]),
        ("K2,3", &["D]o", ":Dg@_WF"]),
        ("I2\u{2228}I3", &["D]o"]),
        ("2K2", &["C`"]),
        ("K2uK2", &["C`"]),
        ("P3\u{222a}K1", &["Cg"]),
        ("K4-e", &["C}"]),
        ("diamond", &["C}"]),
        ("claw", &["Cs"]),
        ("paw", &["Cx"]),
        ("K1v2K2", &["D{c"]),
        ("petersen", &["IheA@GUAo"]),
        ("P64", &[path]),
        ("C70", &[cycle]),
    ] {
        let graph = Instance::Graph(short_names::graph(name, Plus::Doubtful).unwrap().unwrap());
        codes.iter().for_each(|code| assert_eq!(instances(code), std::slice::from_ref(&graph)));
    }
    // The last pair has the padding that begins with a 0.
    let dense = "C? CC CE CF CQ CU CT CV C] C^ C~ IheA@GUAo Cw";
    let sparse = ":C :Cw :CwN :CwI :Con :Co` :Coa :Co`V :CoKN :CoKI :CcKI :I`ES@obGkqegW~ :CcJ";
    let [dense, sparse] = [dense, sparse].map(|codes| instances(&codes.replace(' ', "\n")));
    assert_eq!(dense, sparse);
}

#[test]
fn short_names_are_strict_and_limited() {
    for other in ["", "K", "k3", "K3,", "P2,2", "K3+", "é3", "K3.gr", "2", "K3u", "K4-", "nets"] {
        assert!(short_names::graph(other, Plus::Doubtful).is_none(), "{other}");
    }
    for (name, cause) in [
        ("C2", "at least 3"),
        ("I99999999999999999999", "limit on vertices"),
        ("P4-e", "which edge"),
        ("2K3-e", "which edge"),
        ("K1,1,2-e", "which edge"),
        ("K1-e", "no edge"),
        ("K1vK2uK3", "not a mixture"),
        ("K1uK2+I6", "not a mixture"),
        ("P3+K1", "write P3vK1 for a join, or P3uK1 for a disjoint union"),
        ("P3+I5", "write P3vI5 for a join"),
        ("I6+P3", "write I6vP3 for a join"),
        ("K1+K2+I6", "write K1vK2vI6 for a join"),
        ("99999999999999999999K0", "limit on vertices"),
        ("40000K2", "limit on vertices"),
        ("K60000", "limit on edges"),
        ("K30000,30000", "limit on edges"),
    ] {
        assert!(
            short_names::graph(name, Plus::Doubtful)
                .unwrap()
                .unwrap_err()
                .to_string()
                .contains(cause)
        );
    }
}
