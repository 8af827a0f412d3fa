//! The interface's colors and spacing. A test holds every pairing here to its contrast ratio.

/// The space between neighbors.
pub const GAP: f32 = 8.0;
/// The space inside a panel.
pub const PAD: f32 = 16.0;
/// The least width and height of a control.
pub const TARGET: f32 = 44.0;

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Color(pub [u8; 4]);

impl Color {
    /// Leaves a picture as it is.
    pub const WHITE: Color = Color::hex(0xffffff);
    /// The outline of all the art.
    pub const OUTLINE: Color = Color::hex(0x2b2233);

    /// An opaque color from `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Color {
        Color((rgb << 8 | 0xff).to_be_bytes())
    }

    /// With its opacity multiplied by `share`.
    pub fn faded(self, share: f32) -> Color {
        let [red, green, blue, alpha] = self.0;
        Color([red, green, blue, (f32::from(alpha) * share.min(1.0)) as u8])
    }

    /// The color `share` of the way to `other`.
    pub fn mixed(self, other: Color, share: f32) -> Color {
        Color(std::array::from_fn(|i| {
            (f32::from(self.0[i]) * (1.0 - share) + f32::from(other.0[i]) * share) as u8
        }))
    }
}

/// The colors that controls and text are made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    /// Pages and panels.
    pub paper: Color,
    /// Cards and buttons on the paper.
    pub card: Color,
    /// Wells, stripes and the faces of unavailable buttons.
    pub shade: Color,
    /// Dividing lines that carry no meaning.
    pub line: Color,
    /// Text, and the outlines of controls.
    pub ink: Color,
    /// Text of second importance.
    pub muted: Color,
    /// The face of the main button.
    pub gold: Color,
    /// Emphasized text, and the face of a chosen button.
    pub accent: Color,
    /// Text that brings good news.
    pub good: Color,
    /// Text that brings bad news.
    pub bad: Color,
    /// The focus ring.
    pub focus: Color,
}

impl Theme {
    /// Ink on warm parchment.
    pub const STORYBOOK: Theme = Theme {
        paper: Color::hex(0xf5ecd7),
        card: Color::hex(0xfffbf0),
        shade: Color::hex(0xebdfc4),
        line: Color::hex(0xd9c9a6),
        ink: Color::OUTLINE,
        muted: Color::hex(0x65575c),
        gold: Color::hex(0xffcf4d),
        accent: Color::hex(0x14686b),
        good: Color::hex(0x276624),
        bad: Color::hex(0xad2a2a),
        focus: Color::hex(0x1c4fd8),
    };

    /// Black on white.
    pub const HIGH_CONTRAST: Theme = Theme {
        paper: Color::WHITE,
        card: Color::WHITE,
        shade: Color::hex(0xe8e8e8),
        line: Color::hex(0x555555),
        ink: Color::hex(0x000000),
        muted: Color::hex(0x303030),
        gold: Color::hex(0xffe000),
        accent: Color::hex(0x00403f),
        good: Color::hex(0x004d00),
        bad: Color::hex(0x8c0000),
        focus: Color::hex(0x0026e6),
    };
}
