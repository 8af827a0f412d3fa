//! Numbers as files give them, read digit by digit so that no float ever rounds them.

use std::fmt;

/// A number rounded to thousandths. One too large to hold becomes the largest, which every limit refuses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decimal {
    /// The number × 1,000, with halves rounded away from zero.
    pub thousandths: i64,
    /// Whether digits were lost to that.
    pub rounded: bool,
}

impl Decimal {
    /// The number `thousandths` / 1,000.
    pub fn exact(thousandths: i64) -> Decimal {
        Decimal { thousandths, rounded: false }
    }

    /// Reads spellings such as `12`, `12.0`, `.5`, `+3`, `25e-1` and `1E+2`.
    pub fn parse(text: &str) -> Option<Decimal> {
        let (sign, text) = signed(text);
        let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let (exponent_sign, exponent) = signed(exponent);
        let digits = || whole.bytes().chain(fraction.bytes());
        let all_digits = digits().chain(exponent.bytes()).all(|digit| digit.is_ascii_digit());
        // `010` is eight in some languages, and `1,000` must not pass as the two numbers 1 and 000.
        let padded = whole.len() > 1 && whole.starts_with('0');
        if !all_digits || padded || digits().next().is_none() || exponent.is_empty() {
            return None;
        }

        let append =
            |number: i64, digit: u8| number.saturating_mul(10).saturating_add(i64::from(digit - b'0'));
        let kept = (exponent_sign * exponent.bytes().fold(0, append)).saturating_add(whole.len() as i64 + 3);
        let (mut thousandths, mut rounded) = (0, false);
        for (place, digit) in (0..).zip(digits()) {
            if place < kept {
                thousandths = append(thousandths, digit);
            } else {
                rounded |= digit != b'0';
                thousandths = thousandths.saturating_add(i64::from(place == kept && digit >= b'5'));
            }
        }
        let zeros = kept.saturating_sub((whole.len() + fraction.len()) as i64).min(20);
        thousandths = (0..zeros).fold(thousandths, |number, _| append(number, b'0'));
        Some(Decimal { thousandths: sign * thousandths, rounded })
    }

    /// The number, if it has no fraction.
    pub fn whole(self) -> Option<i64> {
        let saturated = self.thousandths.abs() == i64::MAX;
        (saturated || !self.rounded && self.thousandths % 1000 == 0).then_some(self.thousandths / 1000)
    }
}

fn signed(text: &str) -> (i64, &str) {
    match text.strip_prefix('-') {
        Some(rest) => (-1, rest),
        None => (1, text.strip_prefix('+').unwrap_or(text)),
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (sign, size) = (if self.thousandths < 0 { "-" } else { "" }, self.thousandths.unsigned_abs());
        write!(f, "{sign}{}", size / 1000)?;
        match size % 1000 {
            0 => Ok(()),
            fraction => f.write_str(format!(".{fraction:03}").trim_end_matches('0')),
        }
    }
}
