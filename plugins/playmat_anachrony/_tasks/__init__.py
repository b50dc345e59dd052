"""What a Worker can do: construct, recruit, research and trade."""
