#include "gamecore/base/Files.h"
#include "tests/support/Suite.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace sprout {

class LayersTest : public QObject {
    Q_OBJECT

private slots:
    void foldersIncludeOnlyThoseAboveThemInTheDocumentedTable()
    {
        const QDir root(QT_TESTCASE_SOURCEDIR "/..");
        const auto captures = [&](const QString& file, const QString& pattern) {
            QStringList found;
            const QRegularExpression expression(pattern, QRegularExpression::MultilineOption);
            for (const QRegularExpressionMatch& match :
                 expression.globalMatch(decodeText(*readFile(root.filePath(file)))))
                found.append(match.captured(1));
            return found;
        };
        const QStringList layers = captures("docs/architecture.md", "^[|] `([a-z/]+)` [|]");
        const auto depthOf = [&](const QString& path) {
            return std::ranges::find_if(layers, [&](const QString& layer) { return path.startsWith(layer + u'/'); }) -
                   layers.begin();
        };
        int includes = 0;
        for (const char* top : {"gamecore", "editor", "app"}) {
            for (QDirIterator files(root.filePath(top), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
                 files.hasNext();) {
                const QString file = root.relativeFilePath(files.next());
                QVERIFY2(depthOf(file) < layers.size(), qPrintable(file));
                for (const QString& header : captures(file, "^#include \"(.+[.]h)\"")) {
                    QVERIFY2(depthOf(header) <= depthOf(file), qPrintable(file + " includes " + header));
                    ++includes;
                }
            }
        }
        QVERIFY(includes > 100);
    }
};

SPROUT_SUITE(LayersTest, "base")

} // namespace sprout

#include "LayersTest.moc"
