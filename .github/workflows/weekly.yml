# Runs Pages each week, for new past answers and proofs. The schedule has a file of its own because GitHub disables
# a workflow that has one, pushes included, in a new fork and after 60 days without activity.
name: Weekly

on:
  schedule:
    - cron: "23 12 * * 1" # Sunday's puzzle ends everywhere at noon UTC on Monday.

permissions: {}

jobs:
  pages:
    uses: ./.github/workflows/pages.yml
    # The most that any of its jobs asks for. Each job still gets only what it asks for.
    permissions:
      contents: write
      pages: write
      id-token: write
