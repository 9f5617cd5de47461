mod dice;
mod tables;
mod tokens;
