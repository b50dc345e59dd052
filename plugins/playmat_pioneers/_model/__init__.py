"""What the module is made of: the Adventure cards and their steps, the Upgrade boards, and the odds."""
