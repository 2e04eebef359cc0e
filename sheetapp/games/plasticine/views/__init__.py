"""The pages of Plasticine."""
