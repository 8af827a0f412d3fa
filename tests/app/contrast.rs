//! The themes against the contrast ratios of WCAG 2.2 AA.

use onepad::ui::{Color, Theme};

fn luminance(Color([red, green, blue, _]): Color) -> f64 {
    let linear = |channel: u8| match f64::from(channel) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        light => ((light + 0.055) / 1.055).powf(2.4),
    };
    0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)
}

fn expect_ratio(least: f64, inks: &[Color], grounds: &[Color]) {
    for (ink, ground) in inks.iter().flat_map(|&ink| grounds.iter().map(move |&ground| (ink, ground))) {
        let [a, b] = [ink, ground].map(|color| luminance(color) + 0.05);
        let ratio = a.max(b) / a.min(b);
        assert!(ratio >= least, "{ink:x?} on {ground:x?} is {ratio:.2}:1");
    }
}

#[test]
fn text_has_4_5_to_1_on_all_that_it_is_written_on() {
    for theme in [Theme::STORYBOOK, Theme::HIGH_CONTRAST] {
        let Theme { paper, card, shade, ink, muted, gold, accent, good, bad, .. } = theme;
        expect_ratio(4.5, &[ink, muted, accent, good, bad], &[paper, card, shade]);
        expect_ratio(4.5, &[ink], &[gold]);
        expect_ratio(4.5, &[card], &[accent, ink]);
    }
}

#[test]
fn outlines_chosen_faces_and_the_focus_ring_have_3_to_1() {
    for Theme { paper, card, shade, ink, gold, accent, focus, .. } in [Theme::STORYBOOK, Theme::HIGH_CONTRAST]
    {
        expect_ratio(3.0, &[ink, accent, focus], &[paper, card, shade, gold]);
    }
}
