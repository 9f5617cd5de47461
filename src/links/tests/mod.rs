mod dice;
mod tokens;
