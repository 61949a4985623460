package com.example.library;

/** A title, and how many copies of it are on the shelf. */
record Book(int id, String title, int copies) {}
