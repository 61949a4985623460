package com.example.orders;

/** A request that the API turns down, with the status that says why. */
final class Refusal extends RuntimeException {
  final int status;

  Refusal(int status, String message) {
    super(message);
    this.status = status;
  }
}
