use serde::{Serialize, Serializer};

/// Names and values, which become the fields of an object in this order.
pub struct Pairs<Name, Value>(pub Vec<(Name, Value)>);

impl<Name: Serialize, Value: Serialize> Serialize for Pairs<Name, Value> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}
