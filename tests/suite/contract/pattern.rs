//! Compares JSON output with a pattern of `runs.txt`.

use serde_json::{Value, json};

/// The error gives the path to the first difference.
pub fn compare(pattern: &Value, found: &Value) -> Result<(), String> {
    match (pattern, found) {
        (Value::Object(patterns), Value::Object(fields)) => {
            patterns.iter().try_for_each(|(name, pattern)| {
                let field = fields.get(name).ok_or_else(|| format!("{name} is missing"))?;
                compare(pattern, field).map_err(|fault| format!("{name}: {fault}"))
            })
        }
        (Value::Array(patterns), Value::Array(items)) if pattern[0] == "<some>" => {
            let is_met = |pattern: &Value| items.iter().any(|item| compare(pattern, item).is_ok());
            match patterns[1..].iter().find(|pattern| !is_met(pattern)) {
                Some(unmet) => Err(format!("nothing like {unmet} is in {found}")),
                None => Ok(()),
            }
        }
        (Value::Array(patterns), Value::Array(items)) if patterns.len() == items.len() => {
            patterns.iter().zip(items).try_for_each(|(pattern, item)| compare(pattern, item))
        }
        _ if pattern == "<string>" && found.is_string() => Ok(()),
        _ if pattern == "<count>" && found.is_u64() => Ok(()),
        _ if pattern == found => Ok(()),
        _ => Err(format!("expected {pattern}, found {found}")),
    }
}

#[test]
fn new_fields_and_free_values_are_accepted() {
    let pattern = json!({"a": "<count>", "b": ["<some>", {"c": "<string>"}], "d": [1, null]});
    let found = json!({"a": 7, "b": [{"c": null}, {"c": "x", "new": 1}], "d": [1, null], "e": 0});
    assert_eq!(compare(&pattern, &found), Ok(()));
}

#[test]
fn a_lost_field_or_another_type_or_value_is_refused() {
    for (pattern, found) in [
        (json!({"a": null}), json!({})),
        (json!({"a": {"b": 1}}), json!({"a": {"c": 1}})),
        (json!("<count>"), json!("7")),
        (json!("<count>"), json!(7.5)),
        (json!("<string>"), json!(null)),
        (json!("avoider"), json!("enforcer")),
        (json!([1]), json!([1, 2])),
        (json!([1, 2]), json!([2, 1])),
        (json!(["<some>"]), json!({})),
        (json!(["<some>", "<string>"]), json!([])),
        (json!(["<some>", {"a": 1}, {"b": 1}]), json!([{"a": 1}])),
    ] {
        assert!(compare(&pattern, &found).is_err(), "{pattern} accepts {found}");
    }
}
