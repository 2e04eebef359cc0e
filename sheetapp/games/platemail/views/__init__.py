"""The pages of Platemail."""
