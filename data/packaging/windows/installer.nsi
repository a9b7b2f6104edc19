; SPDX-License-Identifier: MIT
;
; Installs Legio for one user, with no administrator. The script "pack" defines VERSION, FOLDER,
; SCRATCH, KILOBYTES and OUTPUT.

Target amd64-unicode
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true
ManifestSupportedOS Win10

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define APP "$INSTDIR\bin\legio.exe"
!define OPEN '"${APP}" "%1"'
!define CLASSES "Software\Classes"
!define ROSTER_TYPE "Legio.BattleScribeRoster"
!define SYSTEM_TYPES "${CLASSES}\SystemFileAssociations"
!define XML_VERB "${SYSTEM_TYPES}\.xml\shell\Legio"
!define OUR_FILES 'System.FileName:~>".roster.xml" OR System.FileName:~>".battle.xml" OR \
  System.FileName:~>".game.xml" OR System.FileName:~>".tabletop.xml" OR \
  System.FileName:~>".list.xml" OR System.FileName:~>".rules.xml"'
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\Legio"

Name "Legio"
BrandingText "Legio ${VERSION}"
VIProductVersion "${VERSION}.0"
VIAddVersionKey "ProductName" "Legio"
VIAddVersionKey "FileDescription" "Legio Setup"
VIAddVersionKey "FileVersion" "${VERSION}"
VIAddVersionKey "LegalCopyright" "MIT licence"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Legio"
InstallDirRegKey HKCU "${UNINSTALL}" "InstallLocation"

!define MUI_ICON "${FOLDER}/share/legio/legio.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${SCRATCH}/banner.bmp"
!define MUI_FINISHPAGE_RUN "${APP}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(ARMIES_STAY)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE "English"
!insertmacro MUI_LANGUAGE "German"

LangString OPEN_IN_LEGIO ${LANG_ENGLISH} "Open in Legio"
LangString OPEN_IN_LEGIO ${LANG_GERMAN} "In Legio öffnen"
LangString ROSTER ${LANG_ENGLISH} "BattleScribe roster"
LangString ROSTER ${LANG_GERMAN} "BattleScribe-Aufstellung"
LangString RUNNING ${LANG_ENGLISH} "Legio is running. Close it, and then try again."
LangString RUNNING ${LANG_GERMAN} "Legio läuft noch. Schließen Sie es und versuchen Sie es erneut."
LangString TOO_OLD ${LANG_ENGLISH} "Legio needs Windows 10 of May 2019, or a later one."
LangString TOO_OLD ${LANG_GERMAN} "Legio benötigt Windows 10 vom Mai 2019 oder ein neueres."
LangString ARMIES_STAY ${LANG_ENGLISH} \
  "Legio will be removed. Your armies, games, rule sets and settings stay."
LangString ARMIES_STAY ${LANG_GERMAN} \
  "Legio wird entfernt. Ihre Armeen, Partien, Regelwerke und Einstellungen bleiben erhalten."

; Windows lets nobody write to a program that is running.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "$INSTDIR\bin\${PROGRAM}"
    ClearErrors
    FileOpen $0 "$INSTDIR\bin\${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(RUNNING)" /SD IDCANCEL IDCANCEL`
      Abort
    ${EndIf}
  ${Loop}
!macroend

!macro WaitUntilAllClosed
  !insertmacro WaitUntilClosed legio.exe
  !insertmacro WaitUntilClosed legio-cli.exe
  !insertmacro WaitUntilClosed gdbus.exe
!macroend

; Offers Legio for the extension, and takes it only if no other program has it.
!macro Associate EXTENSION
  WriteRegStr HKCU "${CLASSES}\${EXTENSION}\OpenWithProgids" "${ROSTER_TYPE}" ""
  ReadRegStr $0 HKCR "${EXTENSION}" ""
  ReadRegStr $1 HKCU "${CLASSES}\${EXTENSION}" ""
  ${If} "$0$1" == ""
    WriteRegStr HKCU "${CLASSES}\${EXTENSION}" "" "${ROSTER_TYPE}"
  ${EndIf}
!macroend

!macro Dissociate EXTENSION
  DeleteRegValue HKCU "${CLASSES}\${EXTENSION}\OpenWithProgids" "${ROSTER_TYPE}"
  DeleteRegKey /ifempty HKCU "${CLASSES}\${EXTENSION}\OpenWithProgids"
  ReadRegStr $0 HKCU "${CLASSES}\${EXTENSION}" ""
  ${If} $0 == "${ROSTER_TYPE}"
    DeleteRegValue HKCU "${CLASSES}\${EXTENSION}" ""
  ${EndIf}
  DeleteRegKey /ifempty HKCU "${CLASSES}\${EXTENSION}"
!macroend

!macro AnnounceAssociations
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

; The manifest's UTF-8 needs this build.
Function .onInit
  ${IfNot} ${AtLeastBuild} 18362
    MessageBox MB_ICONSTOP "$(TOO_OLD)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

; Browse adds "Legio" to the folder that is chosen, and in Documents that is My Armies.
Function .onVerifyInstDir
  ${If} $INSTDIR == "$DOCUMENTS\Legio"
    Abort
  ${EndIf}
FunctionEnd

; An earlier version alone knows which files are its own. It may be in another folder.
Function RemoveEarlierVersion
  Push $INSTDIR
  ReadRegStr $INSTDIR HKCU "${UNINSTALL}" "InstallLocation"
  ${If} $INSTDIR != ""
    !insertmacro WaitUntilAllClosed
    ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
  ${EndIf}
  Pop $INSTDIR
FunctionEnd

Section
  !insertmacro WaitUntilAllClosed
  Call RemoveEarlierVersion

  SetOutPath "$INSTDIR"
  File /r "${FOLDER}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut /NoWorkingDir "$SMPROGRAMS\Legio.lnk" "${APP}"

  WriteRegStr HKCU "${CLASSES}\${ROSTER_TYPE}" "" "$(ROSTER)"
  WriteRegStr HKCU "${CLASSES}\${ROSTER_TYPE}\DefaultIcon" "" "${APP},0"
  WriteRegStr HKCU "${CLASSES}\${ROSTER_TYPE}\shell\open\command" "" '${OPEN}'
  !insertmacro Associate .ros
  !insertmacro Associate .rosz

  ; To Windows, "a.roster.xml" is any XML file. Only a verb can depend on the whole name.
  WriteRegStr HKCU "${XML_VERB}" "" "$(OPEN_IN_LEGIO)"
  WriteRegStr HKCU "${XML_VERB}" "Icon" "${APP},0"
  WriteRegStr HKCU "${XML_VERB}" "AppliesTo" '${OUR_FILES}'
  WriteRegStr HKCU "${XML_VERB}" "DefaultAppliesTo" '${OUR_FILES}'
  WriteRegStr HKCU "${XML_VERB}\command" "" '${OPEN}'
  !insertmacro AnnounceAssociations

  WriteRegStr HKCU "${UNINSTALL}" "DisplayName" "Legio"
  WriteRegStr HKCU "${UNINSTALL}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL}" "DisplayIcon" "${APP},0"
  WriteRegStr HKCU "${UNINSTALL}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
  WriteRegStr HKCU "${UNINSTALL}" "Publisher" "The Legio developers"
  WriteRegDWORD HKCU "${UNINSTALL}" "EstimatedSize" ${KILOBYTES}
  WriteRegDWORD HKCU "${UNINSTALL}" "NoModify" 1
  WriteRegDWORD HKCU "${UNINSTALL}" "NoRepair" 1
SectionEnd

Section "Uninstall"
  !insertmacro WaitUntilAllClosed
  !include "${SCRATCH}/removals.nsh"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Legio.lnk"

  !insertmacro Dissociate .ros
  !insertmacro Dissociate .rosz
  DeleteRegKey HKCU "${CLASSES}\${ROSTER_TYPE}"
  DeleteRegKey HKCU "${XML_VERB}"
  DeleteRegKey /ifempty HKCU "${SYSTEM_TYPES}\.xml\shell"
  DeleteRegKey /ifempty HKCU "${SYSTEM_TYPES}\.xml"
  DeleteRegKey /ifempty HKCU "${SYSTEM_TYPES}"
  DeleteRegKey HKCU "${UNINSTALL}"
  !insertmacro AnnounceAssociations
SectionEnd
