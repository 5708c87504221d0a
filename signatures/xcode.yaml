# xcodebuild: signing, destinations and its closing line.

- id: xcode-signing-missing
  title: Xcode lacks a signing certificate or provisioning profile
  keywords: ['No profiles for ''', 'No signing certificate "']
  category: auth
  retry_helps: false
  explanation: The runner's keychain and profiles hold nothing valid for this team and bundle id.
  fix: >-
    Import the certificate with its private key into an unlocked keychain and install the profile in
    this job; `security find-identity -v -p codesigning` lists what is usable. For a simulator build
    or unit tests, pass `CODE_SIGNING_ALLOWED=NO`.
  examples:
    - 'error: No profiles for ''com.example.app'' were found'
    - 'error: exportArchive: No signing certificate "iOS Distribution" found'

- id: xcode-destination-missing
  title: The runner has no such simulator or device
  keywords: ['matching the provided destination specifier']
  pattern: 'Unable to find a (?:destination|device) matching the provided destination specifier'
  category: config
  explanation: >-
    `-destination` names a model or OS version that this runner's Xcode does not have, often after
    an update of the image.
  fix: >-
    Choose one from `xcodebuild -showdestinations -scheme SCHEME`, or install the runtime with
    `xcodebuild -downloadPlatform iOS`. To build without running, use `-destination
    'generic/platform=iOS Simulator'`.
  examples:
    - 'xcodebuild: error: Unable to find a destination matching the provided destination specifier:'

- id: xcode-failed
  title: xcodebuild failed
  role: symptom
  keywords: [' FAILED **']
  pattern: '\*\* [A-Z ]{4,20} FAILED \*\*'
  explanation: This is the closing line of xcodebuild.
  fix: >-
    Read the first `error:` above, and the failed commands or tests listed next to this line.
    `-resultBundlePath` keeps the details for an artifact.
  examples:
    - '** BUILD FAILED **'
    - '** TEST FAILED **'
    - '** ARCHIVE FAILED **'
  counterexamples:
    - '** BUILD SUCCEEDED **'
