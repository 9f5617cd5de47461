mod dice;
mod sizes;
mod tokens;
