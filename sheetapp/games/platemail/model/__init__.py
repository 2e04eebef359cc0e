"""All that a file of Platemail stores."""
