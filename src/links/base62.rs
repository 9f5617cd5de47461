//! Bytes as one big-endian number in letters and digits. SMS gateways damage `_`, and linkifiers
//! drop a final `-`, which rules out base 64.

use num_bigint::BigUint;

const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/// The first byte must not be 0, and a version never is.
pub fn encode(bytes: &[u8]) -> String {
    let digits = BigUint::from_bytes_be(bytes).to_radix_be(62);
    digits.into_iter().map(|digit| char::from(DIGITS[usize::from(digit)])).collect()
}

/// A leading `0` is refused, so that the same bytes have one spelling.
pub fn decode(text: &str) -> Option<Vec<u8>> {
    let value = |digit: u8| match digit {
        b'0'..=b'9' => digit - b'0',
        b'A'..=b'Z' => digit - b'A' + 10,
        b'a'..=b'z' => digit - b'a' + 36,
        _ => u8::MAX,
    };
    let digits: Vec<_> = text.bytes().map(value).collect();
    BigUint::from_radix_be(&digits, 62).filter(|_| !text.starts_with('0')).map(|number| number.to_bytes_be())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_digit_has_its_value_and_nothing_else_is_one() {
        for value in 1..62 {
            assert_eq!(decode(&encode(&[value])), Some(vec![value]));
        }
        assert_eq!((encode(&[1, 0]).as_str(), decode("48")), ("48", Some(vec![1, 0])));
        for text in ["048", "4/", "4:", "4@", "4[", "4`", "4{", "4é"] {
            assert_eq!(decode(text), None, "{text}");
        }
    }
}
