/** Keeps the held dice through a reload. */
