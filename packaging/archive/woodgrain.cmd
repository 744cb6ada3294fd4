@echo off
rem Runs the Woodgrain that lies beside this script.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"

"%JAVA%" -XX:+UseSerialGC -XX:-UsePerfData -jar "%~dp0woodgrain.jar" %*
if errorlevel 9009 echo woodgrain: Java is missing. Install it, version 17 or later. 1>&2
exit /b %errorlevel%
