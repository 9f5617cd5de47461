number-with-tenth = { $whole },{ $tenth }
number-positive = +{ $number }
number-negative = −{ $number }
