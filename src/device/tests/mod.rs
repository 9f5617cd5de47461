mod budget;
mod viewers;
