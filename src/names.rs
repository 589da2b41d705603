//! The names of enum variants, as JavaScript sees them.

/// The name that the enum's `serde` attributes give to a variant without fields.
pub fn variant_name(variant: impl serde::Serialize) -> &'static str {
    serde_variant::to_variant_name(&variant).expect("it is called on enums only")
}
