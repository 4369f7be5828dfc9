"""Classes, their assignments, and the attempts that students make at them."""
