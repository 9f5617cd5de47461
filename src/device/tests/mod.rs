mod browser;
mod budget;
mod viewers;
