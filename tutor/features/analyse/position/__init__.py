"""Any position, from as much or as little as is remembered: advice, what-ifs, rulings and sharing."""
