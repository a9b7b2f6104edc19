<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: MIT -->
<!-- Turns cmark's tree of a chapter into the widgets that src/app/widgets/manual-window.c shows. -->
<xsl:stylesheet version="1.0"
                xmlns:xsl="http://www.w3.org/1999/XSL/Transform"
                xmlns:md="http://commonmark.org/xml/1.0"
                xmlns:str="http://exslt.org/strings"
                exclude-result-prefixes="md str">
  <xsl:output encoding="UTF-8"/>

  <!-- Blocks become widgets. -->

  <xsl:template match="md:document">
    <interface>
      <object class="GtkBox" id="chapter">
        <property name="orientation">vertical</property>
        <property name="spacing">12</property>
        <xsl:apply-templates select="*"/>
      </object>
    </interface>
  </xsl:template>

  <xsl:template name="label">
    <xsl:param name="class" select="'body'"/>
    <child>
      <object class="GtkLabel">
        <property name="label"><xsl:apply-templates select="* | self::md:code_block" mode="markup"/></property>
        <property name="use-markup">true</property>
        <property name="selectable">true</property>
        <property name="wrap">true</property>
        <property name="wrap-mode">word-char</property>
        <property name="xalign">0</property>
        <property name="yalign">0</property>
        <signal name="activate-link" handler="follow_link" swapped="yes"/>
        <style><class name="{$class}"/></style>
        <xsl:apply-templates select="." mode="place"/>
      </object>
    </child>
  </xsl:template>

  <xsl:template match="*" mode="place"/>

  <!-- A heading's name is its anchor, as GitHub spells it. -->
  <xsl:template match="md:heading" mode="place">
    <xsl:variable name="words"><xsl:for-each select=".//md:text | .//md:code"><xsl:value-of select="."/></xsl:for-each></xsl:variable>
    <property name="name">
      <xsl:value-of select="translate($words, concat('ABCDEFGHIJKLMNOPQRSTUVWXYZ ,.:;?!()/’“”&quot;', &quot;'&quot;),
                                      'abcdefghijklmnopqrstuvwxyz-')"/>
    </property>
  </xsl:template>

  <xsl:template match="md:table_cell" mode="place">
    <property name="hexpand"><xsl:value-of select="not(following-sibling::*)"/></property>
    <layout>
      <property name="column"><xsl:value-of select="count(preceding-sibling::*)"/></property>
      <property name="row"><xsl:value-of select="count(../preceding-sibling::*)"/></property>
    </layout>
  </xsl:template>

  <xsl:template match="md:heading">
    <xsl:call-template name="label"><xsl:with-param name="class" select="concat('title-', @level)"/></xsl:call-template>
  </xsl:template>

  <xsl:template match="md:paragraph | md:table_cell">
    <xsl:call-template name="label"/>
  </xsl:template>

  <xsl:template match="md:table_header/md:table_cell">
    <xsl:call-template name="label"><xsl:with-param name="class" select="'heading'"/></xsl:call-template>
  </xsl:template>

  <xsl:template match="md:code_block">
    <xsl:call-template name="label"><xsl:with-param name="class" select="'monospace'"/></xsl:call-template>
  </xsl:template>

  <xsl:template match="md:paragraph[md:image]">
    <xsl:for-each select="md:image">
      <child>
        <object class="GtkPicture">
          <property name="file">resource:///org/legio/Legio/manual/<xsl:value-of select="@destination"/></property>
          <property name="alternative-text"><xsl:value-of select="normalize-space()"/></property>
        </object>
      </child>
    </xsl:for-each>
    <xsl:if test="md:text"><xsl:call-template name="label"/></xsl:if>
  </xsl:template>

  <xsl:template match="md:table">
    <child>
      <object class="GtkGrid">
        <xsl:apply-templates select="*/md:table_cell"/>
      </object>
    </child>
  </xsl:template>

  <xsl:template match="md:list | md:block_quote">
    <xsl:apply-templates select="*"/>
  </xsl:template>

  <xsl:template match="md:item">
    <child>
      <object class="GtkBox">
        <property name="spacing">8</property>
        <child>
          <object class="GtkLabel">
            <property name="label">
              <xsl:choose>
                <xsl:when test="../@type = 'ordered'"><xsl:value-of select="../@start + position() - 1"/>.</xsl:when>
                <xsl:otherwise>•</xsl:otherwise>
              </xsl:choose>
            </property>
            <property name="width-chars">2</property>
            <property name="yalign">0</property>
            <style><class name="body"/></style>
          </object>
        </child>
        <child>
          <object class="GtkBox">
            <property name="orientation">vertical</property>
            <property name="spacing">6</property>
            <xsl:apply-templates select="*"/>
          </object>
        </child>
      </object>
    </child>
  </xsl:template>

  <xsl:template match="*">
    <xsl:message terminate="yes">The manual cannot show a <xsl:value-of select="name()"/>.</xsl:message>
  </xsl:template>

  <!-- What is within a block becomes Pango markup. -->

  <xsl:template name="escape">
    <xsl:param name="text" select="."/>
    <xsl:value-of select="str:replace(string(str:replace(string($text), '&amp;', '&amp;amp;')), '&lt;', '&amp;lt;')"/>
  </xsl:template>

  <xsl:template match="md:text | md:html_inline" mode="markup"><xsl:call-template name="escape"/></xsl:template>
  <xsl:template match="md:softbreak" mode="markup"><xsl:text> </xsl:text></xsl:template>
  <xsl:template match="md:linebreak" mode="markup"><xsl:text>&#10;</xsl:text></xsl:template>
  <xsl:template match="md:image" mode="markup"/>
  <xsl:template match="md:code" mode="markup">&lt;tt><xsl:call-template name="escape"/>&lt;/tt></xsl:template>
  <xsl:template match="md:strong" mode="markup">&lt;b><xsl:apply-templates select="*" mode="markup"/>&lt;/b></xsl:template>
  <xsl:template match="md:emph" mode="markup">&lt;i><xsl:apply-templates select="*" mode="markup"/>&lt;/i></xsl:template>

  <xsl:template match="md:code_block" mode="markup">
    <xsl:call-template name="escape"><xsl:with-param name="text" select="substring(., 1, string-length() - 1)"/></xsl:call-template>
  </xsl:template>

  <xsl:template match="md:link" mode="markup">
    <xsl:text>&lt;a href="</xsl:text>
    <xsl:call-template name="escape"><xsl:with-param name="text" select="@destination"/></xsl:call-template>
    <xsl:text>"></xsl:text>
    <xsl:apply-templates select="*" mode="markup"/>
    <xsl:text>&lt;/a></xsl:text>
  </xsl:template>

  <!-- The rest of the source tree is not installed. -->
  <xsl:template match="md:link[starts-with(@destination, '../')]" mode="markup">
    <xsl:apply-templates select="*" mode="markup"/>
  </xsl:template>
</xsl:stylesheet>
