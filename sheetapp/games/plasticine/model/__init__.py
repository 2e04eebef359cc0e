"""All that a file of Plasticine stores."""
