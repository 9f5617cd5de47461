number-with-tenth = { $whole }.{ $tenth }
# U+200E keeps a sign on the left of its number.
number-positive = { "\u200E" }+{ $number }
number-negative = { "\u200E" }−{ $number }
