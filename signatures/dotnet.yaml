# The .NET SDK, NuGet and MSBuild.

- id: dotnet-sdk-mismatch
  title: The job lacks the .NET SDK that the project needs
  keywords: ['error NETSDK1045', 'A compatible .NET SDK was not found']
  category: dependency
  retry_helps: false
  explanation: The target framework or global.json asks for an SDK that is not installed.
  fix: >-
    Use the `mcr.microsoft.com/dotnet/sdk` image of that version, or relax `rollForward` in
    global.json. `dotnet --list-sdks` shows what is there.
  examples:
    - 'error NETSDK1045: The current .NET SDK does not support targeting .NET 9.0.  Either target .NET 8.0 or lower, or use a version of the .NET SDK that supports .NET 9.0.'
    - 'A compatible .NET SDK was not found.'

- id: dotnet-package-not-found
  title: NuGet cannot find {name}
  keywords: ['error NU110']
  pattern: 'NU110[123]: Unable to find (?:a stable )?package ''?(?P<name>[\w.-]*\w)'
  category: dependency
  retry_helps: false
  explanation: None of the package sources has the package in that version.
  fix: >-
    Check the name and version, and that its feed is in a committed nuget.config rather than only on
    your machine; `dotnet nuget list source` shows the job's feeds.
  examples:
    - '/app/App.csproj : error NU1101: Unable to find package Example.Lib. No packages exist with this id in source(s): nuget.org'

- id: dotnet-not-restored
  title: The project's packages have not been restored
  keywords: ['error NETSDK1004']
  category: config
  retry_helps: false
  explanation: >-
    obj/project.assets.json is missing, as when `--no-restore` is used in a job that did not
    restore.
  fix: Run `dotnet restore` in the same job, or drop `--no-restore`.
  examples:
    - 'error NETSDK1004: Assets file ''/app/obj/project.assets.json'' not found. Run a NuGet package restore to generate this file.'

- id: dotnet-project-not-found
  title: MSBuild cannot tell which project to build
  keywords: ['error MSB1003', 'error MSB1009', 'error MSB1011']
  category: config
  retry_helps: false
  explanation: >-
    The folder has no project or solution file, has several, or the path given does not exist.
  fix: Name the file, as in `dotnet build src/App.sln`, and check the case of its path.
  examples:
    - 'MSBUILD : error MSB1003: Specify a project or solution file. The current working directory does not contain a project or solution file.'
    - 'MSBUILD : error MSB1009: Project file does not exist.'
    - 'MSBUILD : error MSB1011: Specify which project or solution file to use because this folder contains more than one project or solution file.'

- id: dotnet-unknown-name
  title: The C# compiler does not know {name}
  keywords: ['error CS0246', 'error CS0234', 'error CS0103']
  pattern: 'error CS0(?:246|234|103): The (?:type or namespace )?name ''(?P<name>[^''\n]+)'''
  category: code
  retry_helps: false
  explanation: The name is not declared in scope or in any referenced assembly.
  fix: >-
    Correct `{name}`, or add the `using` and the package or project reference. If many names fail at
    once, look above for a restore warning or a referenced project that was not found.
  examples:
    - '/app/App.cs(1,7): error CS0246: The type or namespace name ''Serilog'' could not be found (are you missing a using directive or an assembly reference?) [/app/App.csproj]'
    - 'App.cs(2,17): error CS0234: The type or namespace name ''Mvc'' does not exist in the namespace ''Microsoft.AspNetCore'' (are you missing an assembly reference?)'
    - 'App.cs(9,13): error CS0103: The name ''config'' does not exist in the current context'

- id: dotnet-failed
  title: the .NET build or test run failed
  role: symptom
  keywords: ['Build FAILED.', ' Error(s)', 'Failed! ', 'Test Run Failed.']
  pattern: 'Build FAILED\.|(?<!\d)[1-9]\d* Error\(s\)|Failed! +- Failed: +\d+|Test Run Failed\.'
  explanation: This is the closing summary.
  fix: >-
    Read the first `error` line or `Failed` test above; `dotnet test --filter NAME` runs one test.
  examples:
    - 'Build FAILED.'
    - '1 Error(s)'
    - 'Failed!  - Failed:     1, Passed:    14, Skipped:     0, Total:    15, Duration: 306 ms'
    - 'Test Run Failed.'
  counterexamples:
    - '0 Error(s)'

- id: dotnet-succeeded
  title: the .NET build or test run succeeded
  role: success
  keywords: ['Build succeeded.', 'Passed! ']
  pattern: 'Build succeeded\.|Passed! +- Failed: +0,'
  examples:
    - 'Build succeeded.'
    - 'Passed!  - Failed:     0, Passed:    15, Skipped:     0, Total:    15, Duration: 306 ms'
  counterexamples:
    - 'Build FAILED.'
