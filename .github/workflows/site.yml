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
  # By default only one run may wait, so a scheduled run would cancel a waiting push.
  queue: max

jobs:
  build:
    # Later releases have no package named webkit2gtk-driver, which the tests install.
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    permissions:
      actions: read
      contents: read
      pages: read
    steps:
      # A scheduled run only adds draws, so it skips the tests and builds the latest commit that
      # passed them. Its own success says nothing of the head of main.
      - name: Find the latest commit that passed
        id: passed
        if: github.event_name == 'schedule'
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          commit=$(gh run list --repo "$GITHUB_REPOSITORY" --workflow site.yml --branch main \
            --status success --limit 1000 --json event,headSha \
            --jq 'map(select(.event != "schedule"))[0].headSha // ""')
          echo "commit=$commit" >> "$GITHUB_OUTPUT"
      - uses: actions/checkout@v6
        with:
          ref: ${{ steps.passed.outputs.commit || github.sha }}
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - name: Run the tests, unless this commit is known to have passed
        if: ${{ !steps.passed.outputs.commit }}
        run: bash .ci/run
      # A cache is never rewritten, so each run saves its own and starts from the latest.
      - uses: actions/cache@v5
        with:
          path: ~/.local/share/bokbulbok
          key: draws-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: draws-
      - name: Build the site, with the draws that it has if the download fails
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          address=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .html_url)
          GH_TOKEN='' BOKBULBOK_SITE_URL="$address" make site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
