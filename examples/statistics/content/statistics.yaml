# Build it with: suresheet build examples/statistics --strict
title: Probability and statistics
layout: {orientation: portrait}
