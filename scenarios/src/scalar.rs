//! Readers for the short forms of YAML values. They fail inside the node, so errors get its line.

use std::fmt;
use std::marker::PhantomData;

use schemars::JsonSchema;
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{self, Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::Value;

/// A value that is written as a scalar for short, or in full.
#[derive(Debug, Clone, JsonSchema)]
#[schemars(untagged, inline)]
pub enum Short<T> {
    Scalar(#[schemars(extend("type" = ["string", "number", "boolean", "null"]))] Value),
    Full(T),
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Short<T> {
    fn deserialize<D: Deserializer<'de>>(node: D) -> Result<Self, D::Error> {
        node.deserialize_any(ShortVisitor(PhantomData))
    }
}

struct ShortVisitor<T>(PhantomData<T>);

macro_rules! scalars {
    ($($visit:ident($value:ty)),*) => {
        $(fn $visit<E: de::Error>(self, value: $value) -> Result<Self::Value, E> { Ok(Short::Scalar(value.into())) })*
    };
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for ShortVisitor<T> {
    type Value = Short<T>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("plain YAML, without tags")
    }

    scalars!(visit_str(&str), visit_bool(bool), visit_i64(i64), visit_u64(u64), visit_f64(f64));

    fn visit_unit<E: de::Error>(self) -> Result<Self::Value, E> {
        Ok(Short::Scalar(Value::Null))
    }

    fn visit_map<A: MapAccess<'de>>(self, entries: A) -> Result<Self::Value, A::Error> {
        T::deserialize(MapAccessDeserializer::new(entries)).map(Short::Full)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Self::Value, A::Error> {
        T::deserialize(SeqAccessDeserializer::new(items)).map(Short::Full)
    }
}

/// Reads a scalar as text and converts it.
pub fn text_with<'de, D: Deserializer<'de>, T>(
    node: D,
    convert: fn(&str) -> Result<T, String>,
) -> Result<T, D::Error> {
    struct Text<T>(fn(&str) -> Result<T, String>);

    impl<T> Visitor<'_> for Text<T> {
        type Value = T;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("text")
        }

        fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
            self.0(text).map_err(E::custom)
        }
    }
    node.deserialize_str(Text(convert))
}

/// Tells a key with no value (`cancel:`) from a missing key.
pub fn present<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    node: D,
) -> Result<Option<T>, D::Error> {
    T::deserialize(node).map(Some)
}

/// Reads a format version, and refuses one from a later release.
pub fn version<'de, D: Deserializer<'de>>(node: D) -> Result<u64, D::Error> {
    struct Version;

    impl Visitor<'_> for Version {
        type Value = u64;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("the format's version, 1")
        }

        fn visit_u64<E: de::Error>(self, version: u64) -> Result<u64, E> {
            let cause = format!(
                "this is format version {version}, and this release reads version 1; upgrade Understudy"
            );
            if version == 1 { Ok(version) } else { Err(E::custom(cause)) }
        }
    }
    node.deserialize_u64(Version)
}
