"""The gun card: in a frame, in its address, and as a picture. No ordinary start imports it."""
