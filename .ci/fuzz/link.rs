//! The share link reader. Each input is tried as a link, and as the text inside one.
#![no_main]

use onepad::content::Playable;
use onepad::format::link;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let wrapped = link::encode(text);
    assert_eq!(link::payload(&wrapped).map(link::decode), Some(Ok(text.into())));
    if let Some(Ok(inner)) = link::payload(text).map(link::decode)
        && let Ok(playable) = Playable::read(link::NAME, &inner, inner.len())
    {
        onepad_fuzz::open(playable);
    }
});
