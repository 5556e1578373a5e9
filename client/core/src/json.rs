//! Lenient reading of JSON. Indexing a `Value` gives null for what is missing, and these give
//! nothing for what has the wrong type, so a field that breaks the schema costs only itself.

use serde_json::Value;

pub(crate) trait Lenient {
    fn string(&self) -> Option<String>;
    /// The text, or `""`.
    fn text(&self) -> &str;
    /// The items, or none.
    fn items(&self) -> &[Value];
    /// The items that are strings.
    fn strings(&self) -> Vec<String>;
    /// A count, even if it is written `7.0`.
    fn count(&self) -> Option<u64>;
    /// The first of these fields that holds some text.
    fn first_text(&self, keys: &[&str]) -> Option<&str>;
    /// Whether a capability is there: `true`, or an object.
    fn is_offered(&self) -> bool;
    /// Whether it is null or `{}`.
    fn is_blank(&self) -> bool;
}

impl Lenient for Value {
    fn string(&self) -> Option<String> {
        self.as_str().map(str::to_owned)
    }

    fn text(&self) -> &str {
        self.as_str().unwrap_or_default()
    }

    fn items(&self) -> &[Value] {
        self.as_array().map_or(&[], Vec::as_slice)
    }

    fn strings(&self) -> Vec<String> {
        self.items().iter().filter_map(Lenient::string).collect()
    }

    fn count(&self) -> Option<u64> {
        let whole = |number: &f64| *number >= 0.0 && number.fract() == 0.0;
        self.as_u64().or_else(|| self.as_f64().filter(whole).map(|number| number as u64))
    }

    fn first_text(&self, keys: &[&str]) -> Option<&str> {
        keys.iter().map(|key| self[key].text()).find(|text| !text.is_empty())
    }

    fn is_offered(&self) -> bool {
        self.is_object() || self == true
    }

    fn is_blank(&self) -> bool {
        self.is_null() || self.as_object().is_some_and(|fields| fields.is_empty())
    }
}

/// A string as it is, and anything else as JSON.
pub(crate) fn plain(value: &Value) -> String {
    value.string().unwrap_or_else(|| value.to_string())
}
