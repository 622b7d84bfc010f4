name: Release

# Run it on main after committing the result of `scripts/pnpm changeset version`.
on: workflow_dispatch

concurrency: release

permissions:
  contents: write
  id-token: write

jobs:
  publish:
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - name: Refuse changesets that were not applied
        run: test -z "$(find .changeset -name '*.md')"
      - run: .ci/run
      - name: Pack, naming the repository that provenance is checked against
        run: |
          for folder in packages/{core,store,syntax,dsh-edit,dsh-approval,dsh-rewind} apps/cli; do
            (cd "$folder" && npm pkg set repository.type=git repository.directory="$folder" \
              repository.url="git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git")
            scripts/pnpm --dir "$folder" pack --pack-destination "$RUNNER_TEMP/tarballs"
          done
      - name: Publish through npm's trusted publishing
        run: |
          for tarball in "$RUNNER_TEMP"/tarballs/*.tgz; do
            spec=$(tar -xOf "$tarball" package/package.json | jq -r '.name + "@" + .version')
            [ -n "$(npm view "$spec" version 2>/dev/null)" ] || npm publish "$tarball" --provenance --access public
          done
      - name: Attach the plugins to a release
        run: |
          version=$(jq -r .version packages/core/package.json)
          gh release create "v$version" --target "$GITHUB_SHA" --generate-notes "$RUNNER_TEMP"/tarballs/hashline-dsh-*.tgz
        env:
          GH_TOKEN: ${{ github.token }}
