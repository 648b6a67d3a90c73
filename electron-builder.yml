appId: org.roomwright.editor
artifactName: ${name}-${version}-${os}-${arch}.${ext}
directories:
  output: dist
  buildResources: electron/resources
icon: electron/resources/icon.png
publish: null

# Every library is bundled into out/. The command and the engine's entry belong to the npm package.
files:
  - out
  - LICENSE
  - '!out/web'
  - '!out/main/{bin.js,index.js,index.d.ts,printing-*.js}'
npmRebuild: false
electronLanguages: [en-US, en]

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  # Flipping a fuse breaks the signature that Apple silicon insists on.
  resetAdHocDarwinSignature: true

linux:
  target: [tar.gz]
  executableName: roomwright
  syncDesktopName: true
  mimeTypes: [text/plain]
  category: Development
  synopsis: Editor for text-adventure worlds
  maintainer: The Roomwright developers
mac:
  target: [{ target: dmg, arch: [arm64, x64] }]
  category: public.app-category.developer-tools
  # For Open With and the Dock. Windows has no such rank, and would give Roomwright every .txt file.
  fileAssociations:
    - { ext: txt, name: World, role: Editor, rank: Alternate }
    - { ext: [trizbort, json, csv, yaml, yml, py, map], name: Map to import, role: Viewer, rank: Alternate }
win:
  target: [nsis]
nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true
