"""`sign_in` by the provider, and `linking` an account that was there before."""
