name: Publish the site

on:
  push:
    branches: [main]
  schedule:
    # In UTC. The draw is on Saturday at 11:35, and its prizes can be some hours late.
    - cron: "7,37 12 * * 6"
    - cron: "17 13,15,21 * * 6"
    - cron: "17 3 * * 0"
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: site

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      # So that the operator is asked only for what is new.
      - uses: actions/cache@v4
        with:
          path: ~/.local/share/bokbulbok
          key: draws-${{ github.run_id }}
          restore-keys: draws-
      # `make site` only warns of a failed download. Here it must fail, so that the last site stays up.
      - run: make .venv/has-program && .venv/bin/bokbulbok draws update
      - run: make site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
