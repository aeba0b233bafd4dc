"""What earlier releases stored, turned into today's. Nothing else knows those formats."""
