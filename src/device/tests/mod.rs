mod browser;
mod budget;
mod history;
mod viewers;
