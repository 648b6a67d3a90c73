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
  - '!out/main/{bin.js,index.js,index.d.ts}'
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
  category: Development
  synopsis: Editor for text-adventure worlds
  maintainer: The Roomwright developers
mac:
  target: [{ target: dmg, arch: [arm64, x64] }]
  category: public.app-category.developer-tools
win:
  target: [nsis]
nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true
