"""The pages of Tested on Elementals."""
