points: marks
