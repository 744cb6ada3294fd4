@echo off
rem Builds Woodgrain if its sources have changed, then runs it. Standard output is left to Woodgrain itself.
setlocal
set "WOODGRAIN_ROOT=%~dp0"
set "JAR=%WOODGRAIN_ROOT%ide\target\woodgrain.jar"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"

if not exist "%JAR%" goto build
powershell -NoProfile -Command "Set-Location -LiteralPath $env:WOODGRAIN_ROOT; $built = (Get-Item -LiteralPath $env:JAR).LastWriteTime; $sources = @(Get-Item pom.xml, *\pom.xml) + @(Get-Item *\src\main, examples\games | Get-ChildItem -Recurse); if ($sources | Where-Object LastWriteTime -gt $built) { exit 1 }"
if not errorlevel 1 goto run

:build
where /q mvn || (echo woodgrain: Maven is missing. Install it, version 3.8 or later, to build Woodgrain. 1>&2 & exit /b 1)
echo Building Woodgrain. The first time takes a minute or two. 1>&2
call mvn --batch-mode --quiet -DskipTests --file "%WOODGRAIN_ROOT%pom.xml" --projects ide --also-make package 1>&2
if errorlevel 1 exit /b 1

:run
"%JAVA%" -XX:+UseSerialGC -XX:-UsePerfData -jar "%JAR%" %*
exit /b %errorlevel%
