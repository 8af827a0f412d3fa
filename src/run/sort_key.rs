//! A key and an index in one number.
//!
//! Each type that is sorted adds its own copy of the sort to the download, so lists are ranked as `u64`.

/// Sorting these orders by `key`, and by `index` among equal keys.
pub fn pack(key: u32, index: usize) -> u64 {
    u64::from(key) << 32 | index as u64
}

/// The key and the index that [`pack`] was given.
pub fn unpack(packed: u64) -> (u32, usize) {
    ((packed >> 32) as u32, packed as u32 as usize)
}
